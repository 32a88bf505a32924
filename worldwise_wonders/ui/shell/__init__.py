"""What scenes are built on: their base class, the services that they are given, and routes."""
