"""The main job: finding a bias that is planted in an application. Start reading at ``__main__.py``."""

from benchmarks.applications.simulated import Reviews

__all__ = ["Reviews"]
