// A blocking script, so that a page is in the player's own colours from its first frame.
try {
  Object.assign(document.documentElement.dataset, JSON.parse(localStorage["zebradoodle:look"]));
} catch {
  // A first visit, or no storage: the settings arrive with the API's first reply.
}
