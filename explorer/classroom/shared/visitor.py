"""What a server that hosts classes knows of one page that it serves."""

from collections.abc import Callable
from dataclasses import dataclass

from explorer.classroom.shared.registry import ClassRegistry
from explorer.engine.errors import InvalidInput


@dataclass(frozen=True)
class Visitor:
    registry: ClassRegistry
    teacher: bool  # whether the browser showed the teacher's secret
    sender: str  # its network address, by which wrong codes are counted
    addresses: Callable[[], list[str]]  # opens the server to the room if need be, and says where pupils find it

    @property
    def registry_for_teacher(self) -> ClassRegistry:
        """The school, for whatever only a teacher may do."""
        if not self.teacher:
            raise InvalidInput("not-teacher")
        return self.registry
