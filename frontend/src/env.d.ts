interface ImportMetaEnv {
  /** Where the server is, when the app is hosted apart from it. */
  readonly VITE_API_URL?: string;
}
