// The invitation: copying it, sharing it, and the name that goes with it.
import { announce, form, listen, send } from "./taps.js";

const byId = (id) => document.getElementById(id);

async function copy(button) {
  byId("invite").select();
  // The clipboard interface is missing over plain HTTP, as on a home network.
  const copied = await navigator.clipboard?.writeText(byId("invite").value).then(
    () => true,
    () => false,
  );
  button.textContent = copied || document.execCommand("copy") ? "Copied" : "Copy it by hand";
  announce(button.textContent);
}

function offerSharing() {
  byId("share")?.toggleAttribute("hidden", !navigator.share);
}

form.addEventListener("click", ({ target }) => {
  if (target.id === "invite") target.select();
  if (target.id === "copy") copy(target);
  if (target.id === "share") {
    // Closing the share sheet rejects the promise, and is no fault.
    navigator.share({ title: "Play Gin Rummy with me", url: byId("invite").value }).catch(() => {});
  }
});

// A name that is typed and left is meant to be used.
form.addEventListener("change", ({ target }) => target.id === "name" && send("name"));

offerSharing();
listen("htmx:after:swap", offerSharing);
