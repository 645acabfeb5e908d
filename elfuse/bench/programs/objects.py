"""Calls, dictionaries, small objects and strings."""


class Node:
    def __init__(self, key):
        self.key, self.left, self.right = key, None, None

    def insert(self, key):
        side = "left" if key < self.key else "right"
        if child := getattr(self, side):
            child.insert(key)
        else:
            setattr(self, side, Node(key))

    def walk(self):
        if self.left:
            yield from self.left.walk()
        yield self.key
        if self.right:
            yield from self.right.walk()


root, state, counts = Node(1 << 30), 1, {}
for _ in range(60000):
    state = state * 16807 % 2147483647
    root.insert(state)
for key in root.walk():
    name = "".join(sorted(f"{key:x}"))[:4]
    counts[name] = counts.get(name, 0) + 1
print(sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:10])
