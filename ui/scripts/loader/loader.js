// All that travels with a Streamlit session. It fetches the real script, which browsers can cache.

/** @import { Setup } from "../online/types.js" */

/**
 * @param {string} address
 * @returns {Promise<unknown>}
 */
function loadStyles(address) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: address });
  document.head.append(link);
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}

/** @param {{ data: Setup, parentElement: HTMLElement }} component */
async function load({ data, parentElement }) {
  const folder = new URL(`assets/${data.edition}/`, location.href);
  // A browser remembers that an import failed, so each new try needs a new address.
  for (let tries = 0; ; tries++) {
    const again = tries ? `?try=${tries}` : "";
    try {
      const styles = loadStyles(`${folder}page.css${again}`);
      const [script] = await Promise.all([import(`${folder}page.js${again}`), styles]);
      script.mount(parentElement, data);
      return;
    } catch (error) {
      console.warn(error);
      await new Promise((resume) => setTimeout(resume, 2000));
    }
  }
}

/** @param {{ data: Setup, parentElement: HTMLElement }} component */
export default function (component) {
  load(component);
}
