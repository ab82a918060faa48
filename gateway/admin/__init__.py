"""The admin listener: metrics, the JSON API, the pages and health routes.

Start at ``app``. All results come from the report that ``monitor`` keeps.
"""
