// The package has no types. These are the options in use.
declare module 'swagger-ui-dist/swagger-ui-es-bundle.js' {
  interface SwaggerRequest {
    /** Set on the request for the document itself. */
    loadSpec?: boolean;
    credentials?: RequestCredentials;
  }

  export default function SwaggerUI(options: {
    domNode: Element | null;
    url: string;
    plugins: (() => object)[];
    requestInterceptor: (request: SwaggerRequest) => SwaggerRequest;
    deepLinking: boolean;
    defaultModelsExpandDepth: number;
    validatorUrl: null;
  }): { authSelectors: { authorized: () => { has: (scheme: string) => boolean } } };
}
