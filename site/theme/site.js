import './pagefind/pagefind-component-ui.js';

// Only here is the site's own path known.
const root = new URL('.', import.meta.url).pathname;
const search = document.createElement('pagefind-config');
search.setAttribute('bundle-path', `${root}pagefind/`);
search.setAttribute('base-url', root);
document.body.prepend(search);

const pages = document.querySelector('#site-pages');
const current = pages.querySelector('[aria-current]');
const showCurrent = () => (pages.scrollTop = current ? current.offsetTop - pages.clientHeight / 2 : 0);
showCurrent();
pages.addEventListener('toggle', showCurrent);

// A page that is not served securely has no clipboard.
for (const code of navigator.clipboard ? document.querySelectorAll('pre > code') : []) {
  const button = Object.assign(document.createElement('button'), { type: 'button', textContent: 'Copy' });
  button.addEventListener('click', async () => {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = 'Copied';
    setTimeout(() => (button.textContent = 'Copy'), 1500);
  });
  code.after(button);
}
