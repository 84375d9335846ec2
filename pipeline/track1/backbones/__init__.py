"""Hub models and how they run: adapters, packing, device and precision."""
