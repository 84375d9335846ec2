"""The product timed beside the stock stack and the official method."""
