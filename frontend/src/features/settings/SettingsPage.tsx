import { useTitle } from '../../ui/hooks';
import { TopBar } from '../shell/TopBar';
import { Profile } from './Profile';
import { Tokens } from './Tokens';

export function SettingsPage() {
  useTitle('Settings');
  return (
    <>
      <TopBar />
      <main className="page narrow stack">
        <h1>Settings</h1>
        <Profile />
        <Tokens />
      </main>
    </>
  );
}
