// The content policy refuses a <style> without the server's nonce, and Radix's scroll lock adds
// one. Importing this file gives Radix the nonce.
import { setNonce } from 'get-nonce';

const nonce = document.querySelector<HTMLElement>('meta[property="csp-nonce"]')?.nonce;
if (nonce) setNonce(nonce);
