// A button with data-stake puts the name of a stake in its form's field. The server knows its worth.

for (const button of document.querySelectorAll('button[data-stake]')) {
  button.addEventListener('click', () => {
    const field = button.closest('form')?.querySelector('[name=stake]');
    if (field instanceof HTMLInputElement) field.value = button.getAttribute('data-stake') ?? '';
  });
}
