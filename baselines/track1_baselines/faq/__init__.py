"""Real FAQs: training and calibrating the shipped matchers, and measuring them."""
