"""The jobs that the matchers are trained for and measured on."""
