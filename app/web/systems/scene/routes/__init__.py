"""The routes for notes and pictures, whose bodies are a file's bytes."""

from fastapi import APIRouter

from app.web.systems.scene.routes import api, editor, pages

router = APIRouter()
router.include_router(api.router)
router.include_router(editor.router)
router.include_router(pages.router)
