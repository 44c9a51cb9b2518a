import { setNonce } from 'get-nonce';

// The content policy refuses a <style> without the server's nonce, and Radix's scroll lock adds one.
const nonce = document.querySelector<HTMLElement>('meta[property="csp-nonce"]')?.nonce;
if (nonce) setNonce(nonce);
