"""Messages to people about findings, and about monitoring that has stopped. Start at ``notifier.py``.

``watcher.py`` says what holds now, ``outbox.py`` what of that is news, and ``targets.py`` sends it.
"""
