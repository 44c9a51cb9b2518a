import { useQuery } from '@tanstack/react-query';
import { capabilitiesQuery } from '../../api/account';
import { useTitle } from '../../ui/hooks';
import { GoalLoopSetting } from '../goalLoop/GoalLoopSetting';
import { TopBar } from '../shell/TopBar';
import { Profile } from './Profile';
import { Tokens } from './Tokens';

export function SettingsPage() {
  useTitle('Settings');
  const assistant = useQuery(capabilitiesQuery).data?.agent;
  return (
    <>
      <TopBar />
      <main className="page narrow stack">
        <h1>Settings</h1>
        <Profile />
        {assistant && <GoalLoopSetting />}
        <Tokens />
      </main>
    </>
  );
}
