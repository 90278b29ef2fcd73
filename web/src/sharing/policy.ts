/** The content security policy, given where the scripts and the one style sheet may come from. */
export function policy(script: string, style: string): string {
  return [
    "default-src 'none'",
    `script-src ${script} 'wasm-unsafe-eval'`,
    `style-src ${style}`,
    "img-src 'self' data:",
    "connect-src 'self' https:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}
