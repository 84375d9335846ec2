"""The response: GPT-2, a pointer head, nucleus sampling and a faithfulness guard."""
