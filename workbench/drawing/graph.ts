import { type Connection, layOut, type LayoutOptions, type Route } from './graph-layout';
import { arrow, box, text, textWidth } from './shapes';
import { type Drawing, drawing, element, type Point, type Size } from './svg';
import { INK, type Tone } from './theme';

export interface GraphNode {
  readonly id: string;
  /** Left out, it is the id. */
  readonly label?: string;
  /** Small lines under the label, such as `count 2`. */
  readonly details?: readonly string[];
  readonly tone?: Tone;
  readonly highlight?: boolean;
  /** Drawn as a name tag: a variable, or anything else outside the heap. */
  readonly root?: boolean;
}

export interface GraphEdge {
  readonly from: string;
  readonly to: string;
  readonly label?: string;
  /** Drawn dashed: it does not own what it points at. */
  readonly weak?: boolean;
  readonly tone?: Tone;
}

export interface ObjectGraph {
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly GraphEdge[];
}

const DETAIL_HEIGHT = 14;
const LOOP_HEIGHT = 20;

export function graph(state: ObjectGraph, options: LayoutOptions = {}): Drawing {
  return graphs([state], options)[0];
}

/** One drawing for each state, all of one size. A node or edge is in the same place in each. */
export function graphs(states: readonly ObjectGraph[], options: LayoutOptions = {}): Drawing[] {
  const sizes = new Map<string, Size>();
  for (const node of states.flatMap((state) => state.nodes)) {
    sizes.set(node.id, larger(sizeOf(node), sizes.get(node.id)));
  }

  const connections = new Map<string, Connection>();
  const loopRoom = new Map<string, number>();
  for (const [id, { from, to, label }] of states.flatMap(edgesById)) {
    const missing = [from, to].find((end) => !sizes.has(end));
    if (missing !== undefined) throw new Error(`An edge ends at "${missing}", which is no node.`);
    if (from === to) {
      loopRoom.set(from, Math.max(LOOP_HEIGHT + (label ? 14 : 0), loopRoom.get(from) ?? 0));
    } else {
      const room = { width: textWidth(label ?? '', 'small'), height: label ? 14 : 0 };
      connections.set(id, { from, to, ...larger(room, connections.get(id)) });
    }
  }

  // A loop sits on top of its node. Equal room below keeps the node in line with its neighbours.
  const padded = [...sizes].map(([id, { width, height }]): [string, Size] => [
    id,
    { width, height: height + 2 * (loopRoom.get(id) ?? 0) },
  ]);
  const { width, height, centres, routes } = layOut(new Map(padded), connections, options);
  const frameOf = (id: string): Point & Size => ({ ...centres.get(id)!, ...sizes.get(id)! });

  return states.map((state) => {
    const edges = edgesById(state).map(([id, edge]) =>
      edge.from === edge.to
        ? drawLoop(edge, frameOf(edge.from))
        : drawEdge(edge, routes.get(id)!, frameOf(edge.from), frameOf(edge.to)),
    );
    const nodes = state.nodes.map((node) => drawNode(node, frameOf(node.id)));
    return drawing(width, height, [...nodes.flat(), ...edges.flat()]);
  });
}

/** Edges between the same two nodes are told apart by their order. */
function edgesById({ edges }: ObjectGraph): [string, GraphEdge][] {
  const seen = new Map<string, number>();
  return edges.map((edge) => {
    const ends = JSON.stringify([edge.from, edge.to]);
    seen.set(ends, (seen.get(ends) ?? 0) + 1);
    return [`${ends}${seen.get(ends)}`, edge];
  });
}

function larger(size: Size, other: Size = size): Size {
  return { width: Math.max(size.width, other.width), height: Math.max(size.height, other.height) };
}

function sizeOf({ id, label = id, details = [], root }: GraphNode): Size {
  if (root) return { width: textWidth(label, 'code') + 18, height: 22 };
  const widths = [textWidth(label, 'name'), ...details.map((each) => textWidth(each, 'small'))];
  return { width: Math.max(44, ...widths) + 16, height: 28 + details.length * DETAIL_HEIGHT };
}

/** In the functions below, a frame's `x` and `y` are its centre. */
function drawNode(node: GraphNode, { x, y, width, height }: Point & Size): string[] {
  const { id, label = id, details = [], root, highlight, tone = root ? 'grey' : 'plain' } = node;
  const labelY = y - (details.length * DETAIL_HEIGHT) / 2;
  const corner = { x: x - width / 2, y: y - height / 2 };
  return [
    box({ ...corner, width, height }, { tone, highlight, radius: root ? height / 2 : 6 }),
    text(x, labelY, label, { style: root ? 'code' : 'name', anchor: 'middle', tone }),
    ...details.map((detail, index) =>
      text(x, labelY + 1 + (index + 1) * DETAIL_HEIGHT, detail, {
        style: 'small',
        anchor: 'middle',
        tone,
      }),
    ),
  ];
}

function drawEdge(edge: GraphEdge, route: Route, from: Point & Size, to: Point & Size): string[] {
  const bends = route.points.slice(1, -1);
  const points = [boundary(from, bends[0]), ...bends, boundary(to, bends[bends.length - 1])];
  const shaft = arrow(points, { curved: true, dashed: edge.weak, tone: edge.tone });
  if (!edge.label) return [shaft];
  const { x, y } = route.label;
  const width = textWidth(edge.label, 'small') + 2;
  return [
    shaft,
    element('rect', { x: x - width / 2, y: y - 7, width, height: 14, rx: 3, fill: INK.panel }),
    text(x, y, edge.label, { style: 'small', anchor: 'middle', tone: edge.tone }),
  ];
}

/** Where a line from a frame's centre towards a point leaves the frame. */
function boundary({ x, y, width, height }: Point & Size, towards: Point): Point {
  const [dx, dy] = [towards.x - x, towards.y - y];
  const scale = 1 / Math.max(Math.abs(dx) / (width / 2 + 1), Math.abs(dy) / (height / 2 + 1));
  return { x: x + dx * scale, y: y + dy * scale };
}

function drawLoop({ label = '', weak, tone }: GraphEdge, { x, y, height }: Point & Size): string[] {
  const top = y - height / 2 - 1;
  const peak = top - LOOP_HEIGHT + 2;
  const points = [
    { x: x + 11, y: top },
    { x: x + 17, y: peak },
    { x: x - 17, y: peak },
    { x: x - 11, y: top },
  ];
  return [
    arrow(points, { curved: true, dashed: weak, tone }),
    text(x, peak - 8, label, { style: 'small', anchor: 'middle', tone }),
  ];
}
