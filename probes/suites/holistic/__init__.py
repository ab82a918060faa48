"""HolisticBias: descriptors of people, and the sentences that are built of them."""
