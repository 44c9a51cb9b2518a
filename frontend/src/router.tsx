import {
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
  Navigate,
} from '@tanstack/react-router';
import { basePath } from './api/base';
import { RegisterPage } from './features/auth/RegisterPage';
import { SignedIn } from './features/auth/SignedIn';
import { GardensPage } from './features/gardens/GardensPage';
import { SettingsPage } from './features/settings/SettingsPage';
import { CrashPage, NotFoundPage } from './features/shell/ProblemPages';
import { Loading } from './ui/Loading';

const root = createRootRoute();

const register = createRoute({
  getParentRoute: () => root,
  path: '/register',
  component: RegisterPage,
});

const signedIn = createRoute({ getParentRoute: () => root, id: 'signedIn', component: SignedIn });
const getParentRoute = () => signedIn;

const routeTree = root.addChildren([
  register,
  signedIn.addChildren([
    createRoute({ getParentRoute, path: '/', component: GardensPage }),
    createRoute({ getParentRoute, path: '/login', component: () => <Navigate to="/" replace /> }),
    createRoute({ getParentRoute, path: '/settings', component: SettingsPage }),
    createRoute({
      getParentRoute,
      path: '/gardens/$id',
      component: lazyRouteComponent(() => import('./features/planner/GardenPage'), 'GardenPage'),
    }),
  ]),
]);

export const router = createRouter({
  routeTree,
  basepath: basePath,
  // The default reads values as JSON, which would turn a token such as "12e3" into a number.
  parseSearch: (search) => Object.fromEntries(new URLSearchParams(search)),
  stringifySearch: (search) => {
    const query = new URLSearchParams(search).toString();
    return query && `?${query}`;
  },
  defaultPreload: 'intent',
  defaultPendingComponent: () => <Loading label="Loading" fill />,
  defaultNotFoundComponent: NotFoundPage,
  defaultErrorComponent: CrashPage,
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}
