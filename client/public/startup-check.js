// Replaces the spinner with a message when the page's own script has not run. It is ES5, so that any browser runs it.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has none.
(function () {
  var messageId = 'too-old';

  function onError(event) {
    if (event.target.type === 'module') messageId = 'not-loaded';
  }

  // Modules run before this event.
  function onReady() {
    if (document.documentElement.hasAttribute('data-started')) return;
    document.getElementById('starting').style.display = 'none';
    document.getElementById(messageId).removeAttribute('hidden');
  }

  window.addEventListener('error', onError, true);
  document.addEventListener('DOMContentLoaded', onReady);
})();
