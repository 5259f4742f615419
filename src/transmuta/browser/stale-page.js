/** The build puts this inside index.html. A browser may keep that page for longer than the host keeps its files. */
(function () {
  const { dataset } = document.documentElement;
  let looking = false;
  function renew() {
    if (looking || dataset.started || location.protocol === "file:") return;
    looking = true;
    fetch(location.href, { cache: "reload" })
      .then((response) => response.text())
      .then((page) => page.includes("data-files=") && !page.includes(`"${dataset.files}"`) && location.reload())
      .catch(() => {})
      .then(() => (looking = false));
  }
  addEventListener("error", renew, true);
  addEventListener("missingfile", renew);
})();
