# python: 3.7 3.9 3.14
from __future__ import annotations

import weakref
from dataclasses import dataclass, field


@dataclass(eq=False)
class Tree:
    value: str
    children: list[Tree] = field(default_factory=list)
    _parent: weakref.ref | None = field(default=None, repr=False)

    @property
    def parent(self) -> Tree | None:
        return self._parent and self._parent()

    def add(self, child: Tree) -> Tree:
        child._parent = weakref.ref(self)
        self.children.append(child)
        return child


root = Tree("root")
leaf = root.add(Tree("branch")).add(Tree("leaf"))
print(root, leaf.parent.value)
del root
print(leaf.parent)
