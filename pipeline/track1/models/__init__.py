"""The model folder, the backbones, device and precision."""
