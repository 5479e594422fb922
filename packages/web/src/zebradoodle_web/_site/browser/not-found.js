// The builder puts this inside 404.html. A host shows that page at any depth, and the site's own
// address is not known when it is built, so the page's links wait until the root is found.
(async () => {
  let root = "/";
  for (const part of ["", ...location.pathname.split("/").slice(1, -1)]) {
    if (part) root += `${part}/`;
    const marker = `${root}${document.querySelector("meta[name=assets]").content}/img/icon.svg`;
    if (!(await fetch(marker)).ok) continue;
    for (const name of ["href", "src"]) {
      for (const element of document.querySelectorAll(`[data-${name}]`)) {
        element[name] = root + element.dataset[name];
      }
    }
    return;
  }
})();
