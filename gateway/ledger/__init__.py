"""The ledger's record format, the reasons and failures that records name, and periods of time.

Start at ``records``.
"""
