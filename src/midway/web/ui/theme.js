// Applies the chosen theme. It imports nothing, so that it can run before the page is first painted.

try {
  document.documentElement.dataset["theme"] = localStorage.getItem("theme") ?? "";
} catch {
  // Storage is blocked, so the device's theme stands.
}
