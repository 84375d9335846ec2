"""Knowledge-grounded task dialogue: detection, selection and generation."""
