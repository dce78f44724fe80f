"""The headless tutor: grammar, models, generation, assessment, learning and storage."""

import os

# Unless this is set before it loads, ONNX Runtime makes a device id and reports each session to its makers.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# Otherwise transformers swaps layers for kernels that it downloads from the hub.
os.environ["USE_HUB_KERNELS"] = "NO"
