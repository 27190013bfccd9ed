from play.models import Device


def device(device_id: str) -> Device | None:
    return Device.objects.select_related("visitor").filter(pk=device_id).first()
