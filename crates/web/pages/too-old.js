// Shows a message instead of a blank page in a browser that cannot run the app. This script is ES5 and
// imports nothing, so that any browser can parse it. The `data-needs` attribute of its tag lists further
// globals that must exist.

(function () {
  var TOO_OLD = {
    tr: 'Bu tarayıcı hamle için çok eski: en az Safari 15 ya da Chrome 90 gerekir.',
    en: 'This browser is too old for hamle, which needs at least Safari 15 or Chrome 90.',
  };

  /** @param {string[]} names */
  function missingFeaturesMessage(names) {
    return {
      tr: 'hamle için ' + names.join(' ve ') + ' gerekir, ama bu tarayıcıda kapalı ya da yok.',
      en: 'hamle needs ' + names.join(' and ') + ', which this browser has switched off or lacks.',
    };
  }

  /** Tests for the newest feature that the app uses, which came with Safari 15 and Chrome 90. */
  function listenersTakeSignals() {
    var isRead = false;
    var options = {
      get signal() {
        isRead = true;
        return undefined;
      },
    };
    document.createElement('p').addEventListener('click', function () {}, options);
    return isRead;
  }

  function missingGlobals() {
    var needs = document.currentScript && document.currentScript.getAttribute('data-needs');
    return (needs || '').split(' ').filter(function (name) {
      return name && !(/** @type {Record<string, any>} */ (window)[name]);
    });
  }

  /** @type {Record<string, string> | undefined} */
  var refusal;

  /** @param {Record<string, string>} reason */
  function refuse(reason) {
    refusal = refusal || reason;
    // js/main.js does not start the app when it finds this attribute.
    document.documentElement.setAttribute('data-too-old', '');
  }

  /** @param {ErrorEvent} event */
  function noteError(event) {
    if (event.error instanceof SyntaxError) refuse(TOO_OLD);
  }

  /** Runs once the app has been parsed. A later syntax error says nothing about the browser's age. */
  function showRefusal() {
    window.removeEventListener('error', noteError);
    if (!refusal) return;
    var main = document.getElementsByTagName('main')[0];
    main.textContent = '';
    for (var language in refusal) {
      var paragraph = document.createElement('p');
      paragraph.lang = language;
      paragraph.className = 'message';
      paragraph.textContent = refusal[language];
      main.appendChild(paragraph);
    }
  }

  var missing = missingGlobals();
  if (!listenersTakeSignals()) refuse(TOO_OLD);
  if (missing.length > 0) refuse(missingFeaturesMessage(missing));
  window.addEventListener('error', noteError);
  document.addEventListener('DOMContentLoaded', showRefusal);
})();
