// The account's settings. Which of them are offered depends on how the server lets people sign in.
import { useQuery } from '@tanstack/react-query';
import { capabilitiesQuery, meQuery } from '../../api/account';
import { DeleteAccount } from '../../features/accounts/settings/DeleteAccount';
import { Email } from '../../features/accounts/settings/Email';
import { LinkIdentity } from '../../features/accounts/settings/LinkIdentity';
import { Logins } from '../../features/accounts/settings/Logins';
import { Password } from '../../features/accounts/settings/Password';
import { Profile } from '../../features/accounts/settings/Profile';
import { ThisDevice } from '../../features/accounts/settings/ThisDevice';
import { Tokens } from '../../features/accounts/settings/Tokens';
import { GoalLoopSetting } from '../../features/assistant/goalLoop/GoalLoopSetting';
import { ChannelSettings } from '../../features/reminders/ChannelSettings';
import { TopBar } from '../../features/shell/TopBar';
import { WhileOutOfReach } from '../../features/shell/WhileOutOfReach';
import { useTitle } from '../../ui/hooks';

export function SettingsPage() {
  useTitle('Settings');
  const capabilities = useQuery(capabilitiesQuery).data;
  const me = useQuery(meQuery).data;
  return (
    <>
      <TopBar />
      <main className="page narrow stack">
        <h1>Settings</h1>
        <WhileOutOfReach what="Changing a setting" />
        <Profile />
        {capabilities?.agent && <GoalLoopSetting />}
        {capabilities?.localAuth && me && <Email me={me} serverSendsEmail={capabilities.email} />}
        {capabilities?.localAuth && me?.hasPassword && <Password email={me.email} />}
        {capabilities?.oidcName && me && (
          <LinkIdentity
            provider={capabilities.oidcName}
            localAuth={capabilities.localAuth}
            me={me}
          />
        )}
        {capabilities && me && <ChannelSettings server={capabilities} me={me} />}
        <Tokens />
        <ThisDevice />
        <Logins />
        {me && <DeleteAccount me={me} />}
      </main>
    </>
  );
}
