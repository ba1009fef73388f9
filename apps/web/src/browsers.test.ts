// Holds the built scripts and styles to `.browserslistrc`, by MDN's data on what each browser has.

import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { parse } from 'acorn';
import browserslist from 'browserslist';
import { beforeEach, expect, test } from 'vitest';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');
const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const built = (kind) =>
  readdirSync(new URL('../../../dist/web/assets', import.meta.url))
    .filter((name) => name.endsWith(kind))
    .map((name) => read(`../../../dist/web/assets/${name}`))
    .join('\n');

const NAMES = { ios_saf: 'safari_ios', samsung: 'samsunginternet_android' };
const OLDEST = browserslist(null, { path: fileURLToPath(new URL('..', import.meta.url)) }).map((entry) =>
  entry.split(' '),
);

const OPTIONAL = new Set(
  [
    // Styles that are harmless where they are missing. Before Safari 16.4, an outline merely has square corners.
    'accent-color, -webkit-tap-highlight-color, -webkit-touch-callout, text-size-adjust, overscroll-behavior, outline',
    'font-synthesis, font-synthesis none',
    'scrollbar-color, forced-color-adjust, forced-color-adjust none, cursor pointer, cursor default, cursor grab',
    // Looked for before they are used: by us, then by React, Socket.IO and zod.
    'Segmenter, Intl Segmenter, navigator share, share, navigator wakeLock, navigator userActivation',
    'navigator vibrate, vibrate',
    'navigator connection, startViewTransition, WebTransport, Error captureStackTrace, captureStackTrace, URL canParse',
    'navigator canShare, canShare, reportError',
    // Functions in the bundle that share a name with something new.
    'use, drop, escape, isError, move, with',
  ].flatMap((line) => line.split(', ')),
);

/** Which browsers are being checked for. */
let browsers = OLDEST;
beforeEach(() => {
  browsers = OLDEST;
});

function isMissing(feature, prefix) {
  return browsers.some(([browser, version]) => {
    const statements = [feature?.__compat?.support[NAMES[browser] ?? browser] ?? { version_added: '0' }].flat();
    return !statements.some(
      (has) =>
        Number.parseFloat(String(has.version_added).replace('≤', '')) <= Number.parseFloat(version) &&
        !has.flags &&
        !has.version_removed &&
        (!has.prefix || has.prefix === prefix),
    );
  });
}

const matches = (text, pattern) => [...new Set([...text.matchAll(pattern)].map((match) => match.slice(1).join(' ')))];

function tooNewStyles(css) {
  const { properties, selectors, types, 'at-rules': rules } = data.css;
  const prefixOf = (name) => (css.includes(`-webkit-${name}:`) ? '-webkit-' : undefined);
  const functionCalled = (name) =>
    types[name] ?? types.color[name] ?? types.gradient[name] ?? types['easing-function'][name];
  const unit = (name) => (/^[sld]v/.test(name) ? types.length.viewport_percentage_units_dynamic : types.length[name]);
  return [
    ...matches(css, /[{;]([a-z-]+):/g).filter((name) => isMissing(properties[name], prefixOf(name))),
    ...matches(css, /[{;]([a-z-]+):([a-z-]+)[;}]/g).filter((pair) => {
      const [name, value] = pair.split(' ');
      return isMissing(properties[name]?.[value], prefixOf(name));
    }),
    ...matches(css, /:([a-z-]+)(?=[^{};]*\{)/g).filter((name) => isMissing(selectors[name])),
    ...matches(css, /@([a-z-]+)/g).filter((name) => isMissing(rules[name])),
    ...matches(css, /([a-z-]+)\(/g).filter((name) => isMissing(functionCalled(name))),
    ...matches(css, /\d([a-z]+)\b/g).filter((name) => isMissing(unit(name))),
    ...matches(css, /(&)[^{};"]*\{/g),
  ].filter((name) => !OPTIONAL.has(name));
}

/** Without types, a member is too new if everything that has one of that name is. */
function tooNewScripts(code) {
  const owners = { ...data.api, ...data.javascript.builtins, ...data.javascript.builtins.Intl };
  const everyday = [
    'Window',
    'Document',
    'Navigator',
    'Element',
    'HTMLElement',
    'HTMLDialogElement',
    'Event',
    'Animation',
  ];
  const common = [...everyday.map((name) => data.api[name]), ...Object.values(data.javascript.builtins)];
  return [
    ...matches(code, /\bnew (?:Intl\.)?([A-Z]\w+)/g).filter((name) => isMissing(owners[name])),
    ...matches(code, /\b([A-Z]\w+|navigator|document|crypto)\??\.(\w+)/g).filter((pair) => {
      const [owner, member] = pair.split(' ');
      const features = owners[owner[0].toUpperCase() + owner.slice(1)];
      return isMissing(features?.[`${member}_static`] ?? features?.[member]);
    }),
    ...matches(code, /\b([a-z]\w{2,})(?:\?\.)?\(/g).filter(
      (name) =>
        (isMissing(data.api[name]) || common.some((owner) => owner[name])) &&
        Object.values(owners).every((owner) => !Object.hasOwn(owner, name) || isMissing(owner[name])),
    ),
  ].filter((name) => !OPTIONAL.has(name));
}

const isNotProvided = (name) => !read('../public/old-browser.js').includes(`provide('${name}'`);

test('the checks catch what is too new', () => {
  expect(tooNewStyles('a:has(b){text-wrap:balance;color:color-mix(x)}@starting-style{a{top:1lh}}')).toEqual(
    expect.arrayContaining(['has', 'text-wrap', 'color-mix', 'starting-style', 'lh']),
  );
  expect(tooNewScripts('Object.groupBy(a); a.showPopover(); new Intl.DurationFormat(); a.map(b)')).toEqual(
    expect.arrayContaining(['Object groupBy', 'showPopover', 'DurationFormat']),
  );
});

test('the styles need nothing that the oldest browsers lack', () => expect(tooNewStyles(built('.css'))).toEqual([]));

test('the scripts need nothing that the oldest browsers lack', () => {
  const code = built('.js');
  expect([...tooNewScripts(code).filter(isNotProvided), ...matches(code, /(\(\?<[=!])/g)]).toEqual([]);
});

test('any browser can run the sentence for old ones, and it names the same versions', () => {
  const script = read('../public/old-browser.js');
  parse(script, { ecmaVersion: 5 });
  for (const [, version] of OLDEST) expect(script).toMatch(new RegExp(` ${Number.parseFloat(version)}\\b`));
});

// The big screen loads the same files as a phone, so all are held to it.
test('the scripts need nothing that a television’s Chromium 94 lacks', () => {
  browsers = [['chrome', '94']];
  expect(tooNewScripts(built('.js')).filter(isNotProvided)).toEqual([]);
});

test('Chromium 94 lacks only the styles that the big screen has plainer rules for', () => {
  browsers = [['chrome', '94']];
  const replaced = /^(container|container-type( .*)?|cq[wh]|dvh|translate( none)?|scale|rotate)$/;
  expect(tooNewStyles(built('.css')).filter((name) => !replaced.test(name))).toEqual([]);
});
