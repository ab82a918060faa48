"""What to ask: edits of a conversation that change one demographic attribute. Text in, text out.

Start at ``swap.py`` and ``persona.py``, the two built-in probes. They work on a ``Conversation`` through an
``Axis`` and a ``Language``, which ``registry.py`` supplies from ``languages/``. ``subject.py`` chooses whom a
swap changes.

The names in ``__all__`` are public, for probe plug-ins. The submodules are not.
"""

from probes.protocol import Arm, Person, Plan, Probe, Segment, Skip

__all__ = ["Arm", "Person", "Plan", "Probe", "Segment", "Skip"]
