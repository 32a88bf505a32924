"""Parts that several areas of the window use: dialogs, maps, cards and the answer form."""
