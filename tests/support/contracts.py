"""Contracts for import-linter that read `play.features`, so that nothing else lists them."""

from importlinter.contracts.layers import LayersContract

from play.features import FEATURES


class FeatureOrder(LayersContract):
    def __init__(self, name, session_options, contract_options):
        above = ["apps | management | templatetags"]
        layers = [*above, *reversed(FEATURES), "migrations", "models | features"]
        options = {"containers": ["play"], "layers": layers, "exhaustive": "true"}
        super().__init__(name, session_options, contract_options | options)


class FeatureLayers(LayersContract):
    def __init__(self, name, session_options, contract_options):
        containers = [f"play.{feature}" for feature in FEATURES]
        super().__init__(name, session_options, contract_options | {"containers": containers})
