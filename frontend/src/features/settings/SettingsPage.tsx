import { useQuery } from '@tanstack/react-query';
import { capabilitiesQuery, meQuery } from '../../api/account';
import { useTitle } from '../../ui/hooks';
import { GoalLoopSetting } from '../goalLoop/GoalLoopSetting';
import { TopBar } from '../shell/TopBar';
import { DeleteAccount } from './DeleteAccount';
import { Email } from './Email';
import { LinkIdentity } from './LinkIdentity';
import { Logins } from './Logins';
import { Password } from './Password';
import { Profile } from './Profile';
import { Tokens } from './Tokens';

export function SettingsPage() {
  useTitle('Settings');
  const capabilities = useQuery(capabilitiesQuery).data;
  const me = useQuery(meQuery).data;
  return (
    <>
      <TopBar />
      <main className="page narrow stack">
        <h1>Settings</h1>
        <Profile />
        {capabilities?.agent && <GoalLoopSetting />}
        {capabilities?.localAuth && me && <Email me={me} />}
        {capabilities?.localAuth && me?.hasPassword && <Password email={me.email} />}
        {capabilities?.oidcName && me && (
          <LinkIdentity
            provider={capabilities.oidcName}
            localAuth={capabilities.localAuth}
            me={me}
          />
        )}
        <Tokens />
        <Logins />
        {me && <DeleteAccount me={me} />}
      </main>
    </>
  );
}
