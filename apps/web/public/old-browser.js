// ES5, so that any browser can run it. Each test stands for one of the versions in `.browserslistrc`.
(function () {
  var root = document.getElementById('root');
  var sentences = {
    en: 'This browser is too old for Flipnight. It needs one of these, or later: ',
    de: 'Dieser Browser ist zu alt für Flipnight. Nötig ist mindestens: ',
    es: 'Este navegador es demasiado antiguo para Flipnight. Hace falta al menos: ',
    fr: 'Ce navigateur est trop ancien pour Flipnight. Il faut au moins : ',
    pt: 'Este navegador é antigo demais para o Flipnight. É preciso pelo menos: ',
  };
  var browsers = 'Safari 16 (iOS 16), Chrome 110, Edge 110, Firefox 115, Samsung Internet 21';
  function say() {
    if (root.firstChild) return;
    var line = root.appendChild(document.createElement('p'));
    line.style.cssText = 'padding:2em;font:1.5em sans-serif;color:#fff6e3;background:#131a4a';
    line.textContent = (sentences[String(navigator.language).slice(0, 2)] || sentences.en) + browsers;
  }
  if (![].toSorted || !window.CSS || !CSS.supports('container-type', 'size') || !CSS.supports('height', '1dvh')) say();
  addEventListener('error', function (event) {
    if (event.error instanceof SyntaxError) say();
  });
})();
