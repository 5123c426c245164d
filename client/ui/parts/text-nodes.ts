import { type ComponentChild, type ComponentChildren, Fragment, h, options, type VNode } from 'preact';

// A browser's translator replaces text nodes with elements of its own, and Preact goes on updating the nodes that are
// gone. So each text gets an element, which is replaced whole when the text changes. Nothing else minds what is inside.

const WRAPPER = 'wm-text';
/** These can hold nothing but text. */
const PLAIN_TAGS = ['option', 'textarea', 'title', 'text'];
/** Names and keys. */
const UNTRANSLATED_TAGS = ['bdi', 'kbd'];
/** What `isolated` has marked in a sentence. */
const ISOLATED = /\u2068(.*?)\u2069/;

function Text({ text }: { text: string }): VNode {
  const parts = text
    .split(ISOLATED)
    .map((part, index) => (index % 2 ? h(WRAPPER, { translate: false, dir: 'auto', class: 'isolated' }, part) : part));
  return h(WRAPPER, { key: text }, ...parts) as VNode;
}

function isText(child: ComponentChild): child is string | number {
  return (typeof child === 'string' && child !== '') || typeof child === 'number';
}

/** Neighbouring texts share an element. Every other child keeps its index, by which Preact knows it. */
function wrapTexts(children: ComponentChildren): ComponentChildren {
  if (!Array.isArray(children)) return isText(children) ? h(Text, { text: String(children) }) : children;
  let run = '';
  return children.map((child: ComponentChild, index) => {
    if (!isText(child)) return child;
    run += child;
    if (isText(children[index + 1])) return null;
    const text = run;
    run = '';
    return h(Text, { text });
  });
}

/** Makes the whole page safe to translate. Call it once, before anything is rendered. */
export function protectTextNodes(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const { type } = vnode;
    const props: { children?: ComponentChildren; translate?: boolean } = vnode.props;
    const isElement = typeof type === 'string';
    if (isElement && UNTRANSLATED_TAGS.includes(type)) props.translate ??= false;
    if (isElement ? type !== WRAPPER && !PLAIN_TAGS.includes(type) : type === Fragment) {
      props.children = wrapTexts(props.children);
    }
    next?.(vnode);
  };
}
