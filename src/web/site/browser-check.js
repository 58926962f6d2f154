// Tells a browser that is older than Chrome 100, Firefox 115 or Safari 15.4 so, in place of a board that ignores taps.
// It is a classic script in ES5, and is not bundled, because such a browser may not even parse the page's module.
// biome-ignore-all lint/complexity/useArrowFunction: ES5
// biome-ignore-all lint/complexity/useOptionalChain: ES5
(function () {
  // The first came with Chrome 100 and Safari 15.4, and the second with Firefox 115.
  var isRecent = 'AbortSignal' in window && 'throwIfAborted' in AbortSignal.prototype;
  var isOldFirefox = 'mozInnerScreenX' in window && !('toSorted' in []);
  if (isRecent && !isOldFirefox) return;
  ['app', 'footer', 'too-old'].forEach(function (id) {
    var part = document.getElementById(id);
    if (part) part.style.display = id === 'too-old' ? 'block' : 'none';
  });
  document.documentElement.setAttribute('data-too-old', '');
})();
