// A browser that is too old for this page is shown one plain sentence. This is no module, so that any browser can run it.

(function () {
  var sentence = document.getElementById("too-old");
  // `inset` is the last thing that the TV needs to have come, in Chromium 87.
  var needs = sentence.hasAttribute("data-makes-moves") ? ["selector(:has(a))", "(container-type: inline-size)"] : ["(inset: 0)"];
  for (var at = 0; at < needs.length; at++) {
    if (window.CSS && CSS.supports && CSS.supports(needs[at])) continue;
    document.documentElement.className = "too-old";
    sentence.removeAttribute("hidden");
  }
})();
