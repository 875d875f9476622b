// Short programs that put each form of syntax in every place, whether or not it is allowed there.
import type { Profile } from '#given';
import { type Choose, dialectOf, expand, type Grammar } from '../differential/grammar';
import { editByte, editToken } from './mutate';

/** One option for each line. `\n` starts a new line within an option. */
function options(text: string): string[] {
  return text
    .trim()
    .split(/\n\s*/)
    .map((option) => option.replaceAll('\\n', '\n'));
}

const GRAMMAR: Grammar = {
  name: 'a a a a a b b b f f __x __class__ __debug__ None True print match super'.split(' '),
  plain: ['a', 'b', 'f', '1'],
  atom: [
    ...['$name', '$name', '$name', '$name', '1', '1', "'s'", '()', '[]'],
    ...String.raw`1.5 1j 00 1_0 0o7 1L b'b' u'u' r'\'' '\x4' '\u12' ... 1..real`.split(' '),
  ],
  e: ['$atom', '$plain', '$plain', '$plain', '$form', '$form'],
  form: options(`
    $plain
    ($e)
    ($e, $e)
    $e, $e
    [$e, $e]
    {$e}
    {$e: $e}
    {**$e}
    *$e
    $e.$name
    $e[$e]
    $e[$e:$e, ::$e]
    $e($arguments)
    f($arguments)
    $e $operator $e
    -$e
    not $e
    $e if $e else $e
    lambda $parameters: $e
    lambda: $e
    yield $e
    (yield)
    (yield from $e)
    $name := $e
    ($name := $e)
    [$e $clauses]
    ($e $clauses)
    {$e: $e $clauses}
    {$e $clauses}
    $atom $atom
    [python2] \`$e\`
    [python3] f"{$e}"
    [python3] f"{$e!r:{$e}}"
    [python3] f"{$e = }"`),
  operator: ['+', '**', '%', '@', '&', '<', '<>', 'in', 'not in', 'is not', 'and', 'or'],
  clauses: ['for $target in $e', 'for a in $e', 'for $target in $e if $e', 'for a in b $clauses'],
  target: ['$name', 'a', 'a', 'b', '$e', '$target, $target', '($target)', '[$target]', '*$target'],
  argument: ['$e', '$e', '$name=$e', '$e=$e', '*$e', '**$e', '$e $clauses'],
  arguments: ['', '$argument', '$argument,', '$argument, $argument', '$argument, $arguments'],
  parameter: [
    '$name',
    'c',
    '$name=$e',
    '$name: $e',
    '*$name',
    '*c: $e',
    '**$name',
    '*',
    '/',
    '($target)',
  ],
  parameters: ['', '$parameter', '$parameter, $parameter', '$parameter, $parameters'],
  simple: options(`
    pass
    $e
    $e
    $target = $e
    $target = $target = $e
    $target += $e
    $target: $e
    $target: $e = $e
    del $target
    return
    return $e
    break
    continue
    raise $e
    raise $e from $e
    assert $e, $e
    global $name
    nonlocal $name
    import gc as $name
    from gc import *
    from gc import (collect as $name,)
    from __future__ import $future
    $simple; $simple
    [python2] print $e,
    [python2] print >>$e, $e
    [python2] exec $e
    [python2] exec $e in $e`),
  future: ['division', 'print_function', 'unicode_literals', 'annotations', 'barry_as_FLUFL'],
  statement: ['$simple', '$simple', '$compound'],
  compound: options(`
    if $e: $simple
    if $e:\\n    $block\\nelse:\\n    $simple
    if 0:\\n    $block\\nelif $e: $simple
    while $e:\\n    $block\\n    break
    for $target in $e:\\n    $block\\nelse: $simple
    for a in b:\\n    $block
    try:\\n    $block\\n$handler:\\n    $block
    try: $simple\\n$handler: pass\\n$handler: $simple
    with $e: $simple
    with $e as $target, $e:\\n    $block
    with ($e as $target, $e): pass
    def f($parameters):\\n    $block
    def f(a):\\n    $block\\nf(b)
    def f(a):\\n    $block\\nf(b)
    def $name() -> $e: $simple
    class C($arguments): $simple
    class C:\\n    $block
    @$e\\ndef f(): pass`),
  handler: ['except', 'except $e', 'except $e as $target', 'except a as $name', 'finally', 'else'],
  block: ['$statement*2'],
  program: ['$statement', '$compound', 'a = b = [1]; f = lambda *a, **k: a\n$compound'],
};

export function oddSyntax(profile: Profile, choose: Choose): string {
  const text = expand('$program\n', GRAMMAR, new Set([dialectOf(profile)]), choose);
  return [text, text, editToken(text, choose), editByte(text, choose)][choose(4)];
}
