import { Graph, layout } from '@dagrejs/dagre';
import type { Point, Size } from './svg';

export interface LayoutOptions {
  /** Which way most arrows point. */
  readonly direction?: 'right' | 'down';
  /** The room between one rank of nodes and the next. */
  readonly spacing?: number;
}

/** An edge to be routed, and the room that its label needs. */
export interface Connection extends Size {
  readonly from: string;
  readonly to: string;
}

export interface Route {
  readonly points: readonly Point[];
  readonly label: Point;
}

export interface Placement extends Size {
  readonly centres: ReadonlyMap<string, Point>;
  readonly routes: ReadonlyMap<string, Route>;
}

/** Places nodes and edges, both given by id. */
export function layOut(
  nodes: ReadonlyMap<string, Size>,
  edges: ReadonlyMap<string, Connection>,
  { direction = 'right', spacing = 36 }: LayoutOptions,
): Placement {
  if (nodes.size === 0) return { width: 0, height: 0, centres: new Map(), routes: new Map() };
  // dagre keeps ids as the keys of plain objects, so it is given numbered ones.
  const keys = new Map([...nodes.keys()].map((id, index) => [id, `n${index}`]));
  const links = [...edges].map(([id, { from, to, width, height }], index) => ({
    id,
    ends: { v: keys.get(from)!, w: keys.get(to)!, name: `e${index}` },
    label: { width, height, labelpos: 'c' },
  }));

  const graph = new Graph({ multigraph: true });
  graph.setGraph({
    rankdir: direction === 'right' ? 'LR' : 'TB',
    ranksep: spacing,
    nodesep: 16,
    edgesep: 16,
    marginx: 2,
    marginy: 2,
  });
  for (const [id, size] of nodes) graph.setNode(keys.get(id)!, { ...size });
  for (const { ends, label } of links) graph.setEdge(ends, label);
  layout(graph);

  const routes = new Map<string, Route>();
  for (const { id, ends } of links) {
    const { points, x, y } = graph.edge(ends) as Partial<Point> & { points: Point[] };
    const label = x === undefined || y === undefined ? points[points.length >> 1] : { x, y };
    routes.set(id, { points, label });
  }
  const centres = new Map([...keys].map(([id, key]) => [id, graph.node(key) as Point]));
  const { width, height } = graph.graph() as Size;
  const corners = [...routes.values()].flatMap((route) => route.points);
  return {
    // dagre measures the nodes and labels alone, but an edge can pass outside them all.
    width: Math.max(width, ...corners.map(({ x }) => x + 2)),
    height: Math.max(height, ...corners.map(({ y }) => y + 2)),
    centres,
    routes,
  };
}
