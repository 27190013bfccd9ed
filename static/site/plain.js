// Leaves a browser older than Safari 15.4 with the plain forms. It may be too old to read any of
// the other scripts, so this one keeps to old syntax.
(function () {
  var button = document.createElement("button");
  var submits = window.SubmitEvent && new SubmitEvent("submit", { submitter: button }).submitter;
  if (submits && window.HTMLDialogElement && [].findLast) return;

  document.documentElement.setAttribute("hx-ignore", "");
  document.querySelectorAll("noscript").forEach(function (part) {
    part.outerHTML = part.textContent;
  });
  addEventListener("click", function (event) {
    var opener = event.target.closest("[commandfor]");
    if (!opener) return;
    event.preventDefault();
    document.getElementById(opener.getAttribute("commandfor")).toggleAttribute("open");
  });
})();
