// Nobody touches a screen that is only watched, so it would soon go dark.
import { on } from "../site/shared.js";

const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});

stayAwake();
on("visibilitychange", stayAwake, true);
