// Redirects to the list of gardens.
import { useNavigate } from '@tanstack/react-router';
import { useEffect } from 'react';

/** The router's own `Navigate` starts over at each render, and so loops in a page that reads the address. */
export function GoHome() {
  const navigate = useNavigate();
  useEffect(() => void navigate({ to: '/', replace: true }), [navigate]);
  return null;
}
