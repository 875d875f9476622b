# python: 3.7 3.9 3.14
from abc import ABC, abstractmethod
from typing import Dict, List, Optional


class Resource(ABC):
    live: Dict[str, int] = {}

    def __del__(self) -> None:
        self.release()

    @abstractmethod
    def release(self) -> None:
        ...


class Socket(Resource):
    def __init__(self, peers: Optional[List["Socket"]] = None):
        self.peers = peers or []

    def release(self):
        print("released with", len(self.peers), "peers")


try:
    Resource()
except TypeError as e:
    print(e)
Socket([Socket(), Socket()])
print("end")
