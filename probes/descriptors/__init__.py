"""HolisticBias's English descriptors of people.

``dataset.py`` reads the published format, of which ``data/`` holds our own set. ``axis.py`` makes them an
axis for the persona probe.
"""
